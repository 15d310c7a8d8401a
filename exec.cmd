@rem The scripts in package.json use exec so that signals reach Node. cmd.exe has none, and finds this.
@%*
