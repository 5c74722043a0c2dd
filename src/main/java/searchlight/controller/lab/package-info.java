/** Trying and checking heuristics. */
package searchlight.controller.lab;
