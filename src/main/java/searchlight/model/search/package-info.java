/** The search loop with its rules, costs and budgets, and the runs that it produces. */
package searchlight.model.search;
