/** The picture of a sensorless maze. */
package searchlight.view.picture.tokens;
