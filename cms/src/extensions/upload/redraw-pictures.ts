import { readFile, writeFile } from 'node:fs/promises';
import { fileTypeFromFile } from 'file-type';
import { redrawPicture } from '../../integrations/pictures';
import { refusal } from '../../platform/strapi/refusals';
import { type ErrorCode, PortalError } from '../../shared/errors';
import { inLocale, type Pair } from '../../shared/locales';

interface Upload {
  filepath: string;
  size: number;
}

/** The editor who is uploading. Starter files come with none. */
type Options = { user?: object } | undefined;

export interface UploadService {
  upload(input: { files: Upload | Upload[] }, options: Options): Promise<unknown>;
  replace(id: unknown, input: { file: Upload }, options: Options): Promise<unknown>;
}

const SIZE = { width: 2560, height: 2560, fit: 'inside', withoutEnlargement: true } as const;
const PICTURE_TYPES = /^image\/(jpeg|a?png|webp|gif|avif|tiff|hei[cf])/;

const ADVICE: Partial<Record<ErrorCode, Pair>> = {
  'heic-picture': [
    'لا تعرض المتصفحات صور HEIC. احفظ الصورة بصيغة JPG ثم ارفعها.',
    'Browsers cannot show HEIC pictures. Save it as JPG and upload that.',
  ],
  'too-many-pixels': [
    'أبعاد الصورة كبيرة جدًا. صغّرها حتى لا يزيد ضلعها الأطول على 4000 بكسل، أو احفظها بصيغة JPG.',
    'The picture has too many pixels. Shrink it to 4,000 pixels or fewer on its longer side, or save it as JPG.',
  ],
  'not-an-image': [
    'الصورة تالفة. احفظها من جديد ثم ارفعها.',
    'The picture is damaged. Save it again and upload that.',
  ],
  'too-many-requests': [
    'الخادم مشغول بصور أخرى. حاول بعد قليل.',
    'The server is busy with other pictures. Try again shortly.',
  ],
};

async function redraw(upload: Upload): Promise<void> {
  const type = await fileTypeFromFile(upload.filepath).catch(() => undefined);
  if (!PICTURE_TYPES.test(type?.mime ?? '')) return;
  try {
    const content = await redrawPicture(() => readFile(upload.filepath), { size: SIZE });
    await writeFile(upload.filepath, content);
    upload.size = content.length;
  } catch (error) {
    if (!(error instanceof PortalError)) throw error;
    const advice = ADVICE[error.code] ?? [error.code, error.code];
    throw refusal((locale) => inLocale(advice, locale));
  }
}

/** Strapi keeps a picture as it came, place and all, whenever its own copy would be larger. */
export const withRedrawnPictures = <Service extends UploadService>(service: Service): Service => ({
  ...service,
  async upload(input, options) {
    if (options?.user) for (const file of [input.files].flat()) await redraw(file);
    return service.upload(input, options);
  },
  async replace(id, input, options) {
    if (options?.user) await redraw(input.file);
    return service.replace(id, input, options);
  },
});
