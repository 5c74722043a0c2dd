/** Heuristics that the user types as formulas. */
package searchlight.model.formula;
