/** A finished run: its phases, how it ended, the budget it had, and the words and traits of its kind. */
package searchlight.model.run;
