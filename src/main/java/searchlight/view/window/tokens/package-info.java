/** The sensorless maze's panel and commands. */
package searchlight.view.window.tokens;
