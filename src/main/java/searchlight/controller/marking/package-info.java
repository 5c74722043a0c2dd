/** Says what is wrong with an answer, shows it beside the right one, and marks a whole class. */
package searchlight.controller.marking;
