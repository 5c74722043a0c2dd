/** Judges the table or the route that a program printed, and names the bugs that would give it. */
package searchlight.model.output;
