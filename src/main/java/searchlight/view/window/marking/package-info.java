/** Setting and marking work in the window: one answer, an exercise set, and a class. */
package searchlight.view.window.marking;
