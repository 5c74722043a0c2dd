/** Facts for the side panels: the frontier, one state's history, steps worth going to, and checks of the heuristic. */
package searchlight.controller.inspect;
