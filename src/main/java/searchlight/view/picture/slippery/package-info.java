/** The picture of a slippery grid: values, arrows, Q-values, exits and the robot, and the plot of its convergence. */
package searchlight.view.picture.slippery;
