/** How the controller's parts tell their listeners of a change. */
package searchlight.controller.signal;
