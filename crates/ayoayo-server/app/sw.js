const BUILD = {"version":"3aba3c80252a","files":["app.webmanifest","assets/AnalysisPage-BMrRQs9j.js","assets/AnalysisPage-Cit4N5uI.css","assets/Backup-DGMK3yeR.js","assets/Games-FiDPckCk.js","assets/Learn-DsHhxKxC.js","assets/Learn-v2sF8gZg.css","assets/Menu-JsEd4VGM.js","assets/NewOnlineGame-DiSXIDNu.js","assets/NewOnlineGame-UjD6tvDL.css","assets/OnlinePage-CGb_0rwM.css","assets/OnlinePage-CibQd6rr.js","assets/PlayLink-BwWKjBY9.js","assets/Progress-DhMoBTz0.js","assets/Progress-DxOsfNH5.css","assets/PuzzlesPage-DFlJPVLl.js","assets/PuzzlesPage-vEzmVXDP.css","assets/ReviewPage-CyQqAPJp.js","assets/ReviewPage-DHWv-h_5.css","assets/Rules-BydLvcd2.css","assets/Rules-DkK9RTII.js","assets/Studies-BtdY2fRM.js","assets/alegreya-latin-700-italic-Czf8XOXC.woff2","assets/awari-HmbnxJTB.ayon","assets/ayoayo-CfgI8UUp.js","assets/ayoayo-e7btmulj.ayon","assets/background-sender-8IOYeOgC.js","assets/endodoi-BX01XjfF.ayon","assets/engine-C9deaET_.wasm","assets/engine-simd-CtKsINSQ.wasm","assets/index-D1l2LmUq.js","assets/index-D6jb_jrD.css","assets/jerin-Be5iEh7v.ayon","assets/jerin-BpCjfEpK.js","assets/kalah-Dm1Vk4pz.ayon","assets/later-Cqnz7k34.js","assets/later-DC44fody.css","assets/layli-goobalay-CzabLzOt.ayon","assets/migration-C0AItW6p.js","assets/nunito-latin-400-normal-r8SDr6Up.woff2","assets/nunito-latin-800-normal-Dz8SOQK_.woff2","assets/oware-Bl-qzNjX.ayon","assets/rules-BDY5GwfC.wasm","assets/shared-BUJsJDs1.js","assets/shared-C4fV4yBG.css","assets/twos-and-threes-B2u7c6YC.ayon","assets/twos-and-threes-CzsbPclY.js","assets/worker-CNGhVoeM.js","icon-192.png","icon-512.png","icon.svg","index.html","licences.txt"]};
// Copies of the app under other paths of one host keep their own caches.
const cachePrefix = `ayoayo ${self.registration.scope} `;
const cacheName = cachePrefix + BUILD.version;
function addressOf(file) {
	return file === "index.html" ? "./" : file;
}
/** The page names the build of the engine that this browser runs. If it named none, both are kept. */
function isUnusedEngine(file) {
	const used = new URL(self.location.href).searchParams.get("engine");
	if (!used || !/engine-.*\.wasm$/.test(file)) return false;
	return used !== (file.includes("engine-simd") ? "simd" : "plain");
}
async function cacheApp() {
	const requests = BUILD.files.filter((file) => !isUnusedEngine(file)).map((file) => new Request(addressOf(file), { cache: "no-cache" }));
	const cache = await caches.open(cacheName);
	await cache.addAll(requests);
}
async function replaceOlderVersions() {
	for (const name of await caches.keys()) {
		if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
	}
	await self.clients.claim();
}
async function cachedOrFetched(file, request) {
	const cached = await caches.match(addressOf(file), {
		cacheName,
		ignoreVary: true
	});
	return cached ?? fetch(request);
}
self.addEventListener("install", (event) => event.waitUntil(cacheApp()));
self.addEventListener("activate", (event) => event.waitUntil(replaceOlderVersions()));
// A new version waits until the player asks for it.
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
	const { request } = event;
	const [address = ""] = request.url.split(/[?#]/);
	const file = address.replace(self.registration.scope, "") || "index.html";
	if (request.method === "GET" && BUILD.files.includes(file)) event.respondWith(cachedOrFetched(file, request));
});

