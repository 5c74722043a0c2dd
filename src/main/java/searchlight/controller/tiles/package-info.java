/** Which board of sliding tiles is on show, and the edits that change the start and the goal. */
package searchlight.controller.tiles;
