// The rule set. This file alone knows which there are. All others pass its value along, as `rules`.

const RULE_SETS = {
  english: { name: "English", opens: "red" },
  russian: { name: "Russian", opens: "white", algebraic: true },
  brazilian: { name: "Brazilian", opens: "white", algebraic: true },
  pool: { name: "Pool", opens: "red" },
  italian: { name: "Italian", opens: "white", mirrored: true },
};

export const VARIANTS = Object.keys(RULE_SETS);

/** The side that `opens`, and whether the board is `mirrored` or its squares are `algebraic`. */
export const traitsOf = ({ variant }) => RULE_SETS[variant] ?? RULE_SETS.english;

/** The rule set of a Position, a Game, a match's settings or an address, as the fields that ask the service for it. */
export function rulesOf({ variant, flying_kings: flying }) {
  if (variant && variant !== "english") return { variant };
  return String(flying) === "true" ? { flying_kings: true } : {};
}

/** Of an imported record. */
export const rulesOfRecord = ({ variant, tags }) =>
  rulesOf({ variant, flying_kings: /^(1|true|yes)$/i.test(tags.FlyingKings) });

export const RULE_ATTRIBUTES = ["variant", "flying-kings"];

export const rulesOfAttributes = (keyword, isOn) =>
  rulesOf({ variant: keyword("variant"), flying_kings: isOn("flying-kings") });

/** The usual rules go without a name. */
export function rulesName(source) {
  const option = optionOf(rulesOf(source));
  return option !== "english" && RULE_OPTIONS[option];
}

export const VARIANT_OPTIONS = Object.fromEntries(VARIANTS.map((variant) => [variant, RULE_SETS[variant].name]));

export const RULE_OPTIONS = { english: "English", flying: "Flying kings", ...VARIANT_OPTIONS };

export const rulesOfOption = (option) => rulesOf(option === "flying" ? { flying_kings: true } : { variant: option });

export const optionOf = (rules) => rules.variant ?? (rules.flying_kings ? "flying" : "english");
