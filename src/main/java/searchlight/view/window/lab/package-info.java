/** The heuristic lab's panel. */
package searchlight.view.window.lab;
