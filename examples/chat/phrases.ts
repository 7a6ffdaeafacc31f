export const ENGLISH: readonly string[] = [
  "Morning!",
  "On it.",
  "Looks good to me.",
  "Is the new build up yet?",
  "The inventory opens twice as fast now.",
  "Could the tooltip sit a little closer to its slot?",
  "I tried it on a small phone, sideways, and nothing hides under the notch.",
  "The German labels are much longer, so the buttons will have to grow with their text.",
  "Let's keep the forest level for the next release and polish what we have.",
  "Two players got stuck at the bridge, and both of them walked straight past the lever.",
  "Which screen was that on?",
  "Fixed, and there is a test for it.",
  "Can we make the rare items glow?",
  "That was the last one on my list.",
  "Lunch first, then the boss fight.",
  "Ship it.",
];

export const CHINESE: readonly string[] = [
  "早上好！",
  "收到。",
  "没问题，我来看看。",
  "新版本已经上传了，大家可以试一下。",
  "背包里的图标再大一点会不会更好？",
  "中文没有空格，每个字后面都可以换行，但是标点不能出现在行首。",
  "我在小屏手机上试过了，横屏和竖屏都没有问题。",
  "今天的试玩反馈很不错，大家都很喜欢夜晚的那一关。",
  "这个问题已经修好了。",
  "辛苦了！",
];

export const EMOJI: readonly string[] = ["👍", "🎉", "🚀", "👀", "✨", "😅", "🙏🏽", "🔥", "☕", "🧑‍💻", "🐛", "❤️"];
