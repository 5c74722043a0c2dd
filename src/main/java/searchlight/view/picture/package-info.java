/** What all pictures share: their interface, legends and heatmaps. */
package searchlight.view.picture;
