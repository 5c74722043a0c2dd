/** Grids on which moves slip: their rules and exits, value iteration and policy iteration, and a robot that tries the policy. */
package searchlight.model.slippery;
