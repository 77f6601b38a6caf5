import { createHmac } from 'node:crypto';
import { type Notice, noticeText } from './notice.ts';
import type { Target } from './targets.ts';

interface Post {
  body: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
}

interface Service {
  post(notice: Notice, secret: string | undefined): Post;
  /** For a service that answers 200 to a message that it refuses: the field of its reply that must be 0. */
  codeField?: string;
}

function hmac(key: string, message: string, encoding: 'base64' | 'hex'): string {
  return createHmac('sha256', key).update(message).digest(encoding);
}

export const SERVICES: Record<Target['type'], Service> = {
  // Slack's webhooks take no signature: the address is the secret.
  slack: {
    post(notice) {
      // Mentions and links are written between angle brackets.
      const text = noticeText(notice).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
      return { body: JSON.stringify({ text, mrkdwn: false, unfurl_links: false, unfurl_media: false }) };
    },
  },
  feishu: {
    post(notice, secret) {
      // Feishu's text reads `<at …>` as a mention and `[text](url)` as a link, and has no escape for them.
      const text = noticeText(notice).replace(/<|\](?=\()/g, '$&\u200b');
      const timestamp = String(Math.floor(Date.now() / 1000));
      // The timestamp and the secret are the key here, and the message is empty.
      const signature = secret ? { timestamp, sign: hmac(`${timestamp}\n${secret}`, '', 'base64') } : {};
      return { body: JSON.stringify({ ...signature, msg_type: 'text', content: { text } }) };
    },
    codeField: 'code',
  },
  dingtalk: {
    post(notice, secret) {
      const timestamp = String(Date.now());
      return {
        body: JSON.stringify({ msgtype: 'text', text: { content: noticeText(notice) } }),
        query: secret ? { timestamp, sign: hmac(secret, `${timestamp}\n${secret}`, 'base64') } : undefined,
      };
    },
    codeField: 'errcode',
  },
  json: {
    post(notice, secret) {
      const body = JSON.stringify({ ...notice, sent_at: new Date().toISOString() });
      return {
        body,
        headers: secret ? { 'x-ocr-hooks-signature-256': `sha256=${hmac(secret, body, 'hex')}` } : undefined,
      };
    },
  },
};
