"""The digest, the list of open alerts, the Home tab, graphs and disk forecasts."""
