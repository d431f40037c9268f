import type { Token } from './tokens';

const WANTING =
  'ا?ب[ايغ][ايه]?|اب[غق][اي]|[يت]ب[اي]|[يت]بغ[اي]|اريد|ارغب|[ايت]حب|[يت]عجبني|اميل|ودي|افضل|اداني|اطيق|ab[aiy]h?a?|abgh?[ai]|a7e?i?b|areed|ada+ni|a[6t](?:ee|i)[qg]';
const TAKING =
  'درست|ادرس|اخذت|خذيت|ماخذه?|اخذ|اختر|اخترت|عندي|تقول|tgoo?l|tqoo?l|dara?st|drst|a?(?:kh|5)a?tht';

/** Each is matched against a word and the one after it, and says how many words it takes up. */
const RULING_OUT = new RegExp(
  `^[وفw]?(?:(?:ما|لا|لم|مب|مش|ma|la|mb) (?:${WANTING}|${TAKING}|شاطره?|مال)|(?:بس|لكن|bs|bas) (?:مو|لا|mo|mu)|ما في?|(?:ما|لا) (?:فيها?|[يت]حتاج|[يت]تطلب|[يت]عتمد|يبالها?)|ضعيفه? في?|اخاف من|بعيدا? عن|(?:dont|not|didnt|never|doesnt|havent|cant) (?:want|like|enjoy|take|took|taken|study|studied|stand|good|into|have|wanna)|(?:bad|weak|terrible) (?:at|in)|(?:afraid|scared|instead) of|(?:other|apart) (?:than|from)|anything but)$`,
);
const RULING_OUT_ALONE =
  /^[وفw]?(?:ماب[اي]|مابغ[اي]|ماحب|[ايت]كره|مب|مش|ليس|غير|بدون|دون|عدا|بخلاف|باستثناء|ماعدا|الا|شيل|احذف|استبعد|تركت|mab[ai]|akrah|bdoon|bidoon|mb|mub|not|no|hates?|dislike|without|except|remove|exclude|drop|dropped|besides)$/;

const RULING_IN = new RegExp(
  `^[وفw]?(?:${WANTING}|اموت|اعشق|استانس|اهوي|amoot|prefer|بس|لكن|هل|وش|ايش|شو|مو|ماذا|كيف|وين|عادي|اقدر|استطيع|يروح|ينفع|نسبتي|معدلي|عن|الاقي|ادخل|اسجل|اصير|تنقبل|انقبل|يقبلوني|ياخذوني|تنفع|اقدم|اروم|ابغي|انا|لان|عشان|because|im|but|bs|bas|like|love|want|enjoy|what|which|can|how|do|is|so|sure|know|if|enough|shu|wsh|aish|agdar)$`,
);

const RULING_OUT_BEFORE =
  /^(?:ممله?|تخنقني|يخنقني|تطفشني|يطفشني|تقرفني|تلوع|[يت]دوخني|[يت]خوفني|يقرفني|boring|bores?|sucks|scares?|disgusts?)$/;

const DISLIKED = /^[يت]عجبني$/;

const SICKENS = /^makes? me (?:sick|dizzy|faint|nervous|bored)$/;

const REACH = 5;

/** For each token, whether the asker rules it out: "biology but not medicine". */
export function ruledOut(tokens: Token[]): boolean[] {
  const flags = tokens.map(() => false);
  let left = 0;
  for (let at = 0; at < tokens.length; at++) {
    const { word, heard = word, endsClause } = tokens[at] as Token;
    const next = tokens[at + 1];
    const pairs = [`${word} ${next?.word}`, `${heard} ${next?.heard}`];
    if (!endsClause && pairs.some((pair) => RULING_OUT.test(pair))) {
      // With nothing after it, as in البرمجة ما تعجبني, it rules out what comes before.
      if (
        at > 0 &&
        at + 2 === tokens.length &&
        DISLIKED.test(next?.word ?? '') &&
        !tokens[at - 1]?.endsClause
      )
        flags[at - 1] = true;
      left = REACH;
      at++;
    } else if (
      (RULING_OUT_ALONE.test(word) && word !== 'والا') ||
      (word === 'لا' && tokens[at + 2]?.word === 'ولا')
    )
      left = REACH;
    else if (RULING_IN.test(word) || RULING_IN.test(heard)) left = 0;
    else flags[at] = left-- > 0;
    // "Neither this nor that" goes on.
    if (flags[at] && /^(?:ولا|or|nor|wala)$/.test(word)) left = REACH;
    if (tokens[at]?.endsClause) left = 0;
  }
  // "Coding is boring" rules out what comes before it.
  for (const [at, { word, heard = word }] of tokens.entries())
    if (
      (RULING_OUT_BEFORE.test(heard) ||
        SICKENS.test(
          tokens
            .slice(at, at + 3)
            .map((one) => one.word)
            .join(' '),
        )) &&
      !flags[at]
    ) {
      const subject = /^(?:is|are)$/.test(tokens[at - 1]?.word ?? '') ? at - 2 : at - 1;
      if (subject >= 0 && !tokens[subject]?.endsClause) flags[subject] = true;
    }
  return flags;
}
