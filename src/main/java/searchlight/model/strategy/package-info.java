/** The rules by which one algorithm differs from another: priority, ties, goal test, repeated states and cutoff. */
package searchlight.model.strategy;
