/** The sentences under the picture: what a frame shows, and how a run ended. */
package searchlight.controller.narration;
