// blessed misreads modern terminfo, so it gets the little that it needs of xterm as a termcap entry,
// which it looks for as it loads. With no alternate character set, its borders stay Unicode.
process.env.TERMCAP = String.raw`xterm|xterm:Co#256:cl=\E[H\E[2J:cm=\E[%i%d;%dH:cs=\E[%i%d;%dr:vi=\E[?25l:ve=\E[?25h:ti=\E[?1049h:te=\E[?1049l:sc=\E7:rc=\E8:`;
// It would otherwise run `tmux -V` at every start.
delete process.env.TMUX;
