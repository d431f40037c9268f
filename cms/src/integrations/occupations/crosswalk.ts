import { groupBy } from '../../domain/lists';
import { type CrosswalkLink, MATCH_TYPES } from '../../domain/occupations/figures';
import { fileAt } from '../files/download';
import { readTable } from '../files/table';
import { ONET_CODE } from './onet-files';
import type { Reading } from './reading';

/** A link to a whole ISCO group, which says too little about any one occupation in it. */
const GROUP_MATCH = 'exactISCO';

/** The links to O*NET of each ESCO occupation, by its URI. */
export async function readCrosswalk(place: string, reading: Reading): Promise<Map<string, CrosswalkLink[]>> {
  reading.onFile(place);
  const rows = await readTable(fileAt(place), {
    required: ['O*NET Id', 'ESCO or ISCO URI', 'Type of Match'],
  });
  const links = rows
    .filter((row) => row.text('Type of Match') !== GROUP_MATCH)
    .map((row) => ({
      uri: row.text('ESCO or ISCO URI'),
      onetCode: row.matching('O*NET Id', ONET_CODE.pattern, ONET_CODE.expected),
      type:
        MATCH_TYPES.find((type) => type.toLowerCase() === row.text('Type of Match').toLowerCase()) ??
        row.reject('Type of Match', `one of ${MATCH_TYPES.join(', ')}`),
    }));
  return groupBy(links, ({ uri }) => uri);
}
