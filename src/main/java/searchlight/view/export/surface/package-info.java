/** Surfaces that draw into image, SVG and PDF files, and their lettering. */
package searchlight.view.export.surface;
