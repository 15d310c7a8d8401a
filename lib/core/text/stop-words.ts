/** English words that carry grammar and no subject, as `wordsOf` gives them. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a an the this that these those some any each every all both either neither such other another
  i me my mine myself we us our ours ourselves you your yours yourself yourselves
  he him his himself she her hers herself it its itself they them their theirs themselves
  what which who whom whose when where why how whether
  am is are was were be been being have has had having do does did doing done
  will would shall should can cannot could might must
  ain't aren't isn't wasn't weren't haven't hasn't hadn't don't doesn't didn't
  won't wouldn't shouldn't can't couldn't
  and or but nor if then than so as because while although though
  of to in on at by for from with without about into onto over under up down out off
  through throughout across during before after between among against since until
  no not only just also too very more most many much there here again ever`.split(/\s+/),
);
