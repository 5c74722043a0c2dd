/** Says what is wrong with an answer, and shows it beside the right one. */
package searchlight.controller.marking;
