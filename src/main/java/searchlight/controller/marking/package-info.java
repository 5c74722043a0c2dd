/** Says what is wrong with an answer and shows it beside the right one, or says which searches give an answer key. */
package searchlight.controller.marking;
