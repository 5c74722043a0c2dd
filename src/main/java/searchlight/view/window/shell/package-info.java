/** What the window offers its features: commands, dialogs, the picture and the places to put things. */
package searchlight.view.window.shell;
