/** The open lesson with its undo history and its origin, and the shipped examples. */
package searchlight.controller.document;
