/** Marks a search done by hand, and names the mistakes that would give it. */
package searchlight.model.marking;
