/** What each side panel says, described once for the window, the slides and the web page. */
package searchlight.controller.panel;
