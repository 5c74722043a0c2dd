/** Invents small problems to be searched by hand, in sets of equal difficulty. */
package searchlight.model.exercise;
