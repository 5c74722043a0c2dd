/** What is hovered and what is selected. */
package searchlight.controller.selection;
