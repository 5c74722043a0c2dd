/** The side panels that any search has: the frontier, the code, the tree, the lab, and matching an answer key. */
package searchlight.view.window.explain;
