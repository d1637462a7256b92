// The rule set. This file alone knows which there are. All others pass its value along, as `rules`.

/** The rule set of a Position, a Game, a match's settings or an address, as the fields that ask the service for it. */
export const rulesOf = (source) => (String(source.flying_kings) === "true" ? { flying_kings: true } : {});

export const rulesOfTags = (tags) => rulesOf({ flying_kings: /^(1|true|yes)$/i.test(tags.FlyingKings) });

export const RULE_ATTRIBUTES = ["flying-kings"];

export const rulesOfAttributes = (isOn) => rulesOf({ flying_kings: isOn("flying-kings") });

/** The usual rules go without a name. */
export const rulesName = (rules) => rules.flying_kings && "Flying kings";

/** The name, the legend and the options of the field in which a player chooses the rules. */
export const RULES_FIELD = ["kings", "Kings", { standard: "Standard", flying: "Flying" }];

export const rulesOfOption = (option) => rulesOf({ flying_kings: option === "flying" });

export const optionOf = (rules) => (rules.flying_kings ? "flying" : "standard");
