/** Checking a heuristic against the true costs of every state. */
package searchlight.model.check;
