/** The sensorless maze, where every token gets the same moves: its problem and its solvers. */
package searchlight.model.sensorless;
