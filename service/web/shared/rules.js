// The rule set. This file alone knows which there are. All others pass its value along, as `rules`.

const RULE_SETS = {
  english: { gameType: 21, opens: "red" },
  russian: { gameType: 25, opens: "white", algebraic: true },
  brazilian: { gameType: 26, opens: "white", algebraic: true },
  pool: { gameType: 23, opens: "red" },
  italian: { gameType: 22, opens: "white", mirrored: true },
};

export const VARIANTS = Object.keys(RULE_SETS);

/** The side that `opens`, PDN's `gameType`, and whether the board is `mirrored` or its squares are `algebraic`. */
export const traitsOf = ({ variant }) => RULE_SETS[variant] ?? RULE_SETS.english;

/** The rule set of a Position, a Game, a match's settings or an address, as the fields that ask the service for it. */
export function rulesOf({ variant, flying_kings: flying }) {
  if (variant && variant !== "english") return { variant };
  return String(flying) === "true" ? { flying_kings: true } : {};
}

/** Of an imported record. */
export const rulesOfRecord = ({ variant, tags }) =>
  rulesOf({ variant, flying_kings: /^(1|true|yes)$/i.test(tags.FlyingKings) });

/** The PDN tags that name it. */
export const tagsOfRules = (rules) => ({
  GameType: traitsOf(rules).gameType,
  ...(rules.flying_kings && { FlyingKings: 1 }),
});

export const RULE_ATTRIBUTES = ["variant", "flying-kings"];

export const rulesOfAttributes = (keyword, isOn) =>
  rulesOf({ variant: keyword("variant"), flying_kings: isOn("flying-kings") });

/** The name of each option that a player can choose. */
export const ruleNames = (tc) => ({
  english: tc("rules", "English"),
  flying: tc("rules", "Flying kings"),
  russian: tc("rules", "Russian"),
  brazilian: tc("rules", "Brazilian"),
  pool: tc("rules", "Pool"),
  italian: tc("rules", "Italian"),
});

export const rulesOfOption = (option) => rulesOf(option === "flying" ? { flying_kings: true } : { variant: option });

export const optionOf = (rules) => rules.variant ?? (rules.flying_kings ? "flying" : "english");
