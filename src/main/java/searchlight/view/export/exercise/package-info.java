/** An exercise set on paper: a page of questions for each variant, and its worked key. */
package searchlight.view.export.exercise;
