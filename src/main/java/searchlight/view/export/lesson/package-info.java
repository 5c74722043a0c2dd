/** A whole lesson as one file: a web page that replays it or asks questions on it, or a slide for each stop. */
package searchlight.view.export.lesson;
