/** Marks a class's answers to an exercise set: who handed in what, what it scores, and what the teacher must decide. */
package searchlight.controller.coursework;
