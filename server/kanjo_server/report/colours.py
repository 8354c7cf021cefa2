"""The colours of plots, which read well on light and on dark pages."""

BLUE, ORANGE, GREY = "#2f6fd6", "#d9730d", "#8a93a3"
SEVERAL = (BLUE, ORANGE, "#2a9d74", "#a05ad0", GREY)
