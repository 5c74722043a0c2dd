/** Facts about a run for the side panels: the frontier, one state's history, and steps worth going to. */
package searchlight.controller.inspect;
