import type { Page } from '@playwright/test';

export const fieldOf = (page: Page) => page.getByRole('textbox', { name: 'Text', exact: true });
export const wordsOf = ({ props }) => props.text.map(({ text }) => text).join('');

/** Sentences in each script that the bundled fonts cover, and the awkward things that people write. */
export const SENTENCES = [
  'The quick brown fox jumps over a well-known, self-evident lazy dog. AVATAR To Yo, office fjord!',
  'See https://example.com/a/long-path?query=1&b=(2) or e-mail me: 10-20% off, -5 °C, $3.50 and/or “this”—that…',
  'if (a[i]<b) {call(x)(y);} // really?yes !  Two  spaces, Donaudampfschifffahrtsgesellschaftskapitän',
  'Съешь же ещё этих мягких французских булок. Ξεσκεπάζω την ψυχοφθόρα βδελυγμία. Tiếng Việt rất đẹp',
  '白板上的文字应该正确换行，标点（例如句号）不能出现在行首。“你好”（测试）（二），他说：2024年用Warpboard画图！',
  'مرحبا بالعالم، هذه لوحة بيضاء للكتابة والرسم (الإصدار 2.5) مع كلمة English في الوسط.',
  'नमस्ते दुनिया, यह एक श्वेतपट है जिस पर क्षत्रिय और विद्यार्थी हिन्दी में लिखते हैं।',
  'שלום עולם, זהו לוח לבן עם 42 פתקים.',
  'ภาษาไทยไม่เว้นวรรคระหว่างคำ จึงต้องใช้พจนานุกรมตัดบรรทัด',
  'Great 👍🏽👍🏽 work 👨‍👩‍👧‍👦🇯🇵🇫🇷 team❤️🎉 done✅',
];
