/** Editing a graph with the mouse and in dialogs. */
package searchlight.view.window.graph;
