"""The HUD, the fonts, the logo and the application's icon."""
