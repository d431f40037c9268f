import { type FormEvent, type ReactNode, useState } from 'react';
import { MOST_FIELDS, WISH_ANSWERS, type Wishes } from '@shared/admission-list';
import type { SubjectName } from '@shared/studies';
import { Button } from '@/components/ui/Button';
import { ChoiceGroup } from '@/components/ui/ChoiceGroup';
import { SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { useAppDispatch, useAppSelector } from '@/store';
import { wishesStated } from '@/store/admission';
import inputs from '../Inputs.module.css';
import { WilayatChoice } from '../Questions';
import styles from './List.module.css';

interface WishesFormProps {
  wishes: Wishes;
  fields: SubjectName[];
  onDraft: () => void;
}

/** Every question has an answer already, so that one tap is enough. */
export function WishesForm({ wishes, fields, onDraft }: WishesFormProps): ReactNode {
  const { t } = useTranslation('list');
  const dispatch = useAppDispatch();
  const hasHome = useAppSelector(({ subjects }) => Boolean(subjects.wilayat));
  const [wasRefused, setRefused] = useState(false);
  const state = (changes: Partial<Wishes>): void => void dispatch(wishesStated({ ...wishes, ...changes }));
  const isFull = wishes.fields.length >= MOST_FIELDS;
  const lacksHome = wishes.distance !== 'anywhere' && !hasHome;

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    setRefused(lacksHome);
    if (lacksHome) event.currentTarget.querySelector('select')?.focus();
    else onDraft();
  }

  const question = (name: keyof typeof WISH_ANSWERS): ReactNode => (
    <ChoiceGroup
      name={name}
      legend={t(`wish.${name}.ask`)}
      choices={WISH_ANSWERS[name].map((value) => ({ value, label: t(`wish.${name}.${value}`) }))}
      value={wishes[name]}
      onChange={(value) => state({ [name]: value })}
    />
  );

  return (
    <form className={styles.wishes} onSubmit={submit}>
      <fieldset aria-describedby="fields-hint">
        <legend>{t('wish.fields.ask')}</legend>
        <SmallPrint id="fields-hint">{t('wish.fields.hint')}</SmallPrint>
        <div className={inputs.subjects}>
          {fields.map(({ slug, title }) => {
            const rank = wishes.fields.indexOf(slug) + 1;
            const others = wishes.fields.filter((field) => field !== slug);
            return (
              <label key={slug}>
                <input
                  type="checkbox"
                  checked={rank > 0}
                  disabled={isFull && rank === 0}
                  onChange={() => state({ fields: rank > 0 ? others : [...others, slug] })}
                />
                <span>{title}</span> {rank > 0 && <b className={styles.fieldRank}>{rank}</b>}
              </label>
            );
          })}
        </div>
      </fieldset>
      {question('distance')}
      {wishes.distance !== 'anywhere' && (
        <fieldset>
          <legend>{t('wish.home')}</legend>
          <WilayatChoice />
          {wasRefused && lacksHome && <Notice tone="error">{t('wish.homeNeeded')}</Notice>}
        </fieldset>
      )}
      {question('level')}
      {question('funding')}
      {question('abroad')}
      <Button type="submit" variant="accent" size="large">
        {t('wish.submit')}
      </Button>
    </form>
  );
}
