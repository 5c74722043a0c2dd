/** Named graphs: their vertices, their layout and their problem. */
package searchlight.model.graph;
