/** The timeline, the position on it, and the frame that views draw there. */
package searchlight.controller.playback;
