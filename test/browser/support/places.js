/** A d20 roll for each d100 hit location. */
export const AT = { rightLeg: 1, leftLeg: 5, abdomen: 9, chest: 12, rightArm: 13, leftArm: 16, head: 19 };
